; The installer. It needs no administrator, as it writes only to the user's own folders and registry.
;
;   makensis -DVERSION=<version> -DFILES=<folder to install> -DREMOVALS=<script> -DOUTPUT=<program> installer.nsi
;
; REMOVALS deletes each of FILES by name, so that whatever else the folder holds survives.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
OutFile "${OUTPUT}"
Name "Shashki"
BrandingText "Shashki ${VERSION}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Shashki"
!define CLASSES "Software\Classes"
!define PDN_TYPE "Shashki.pdn"

InstallDir "$LOCALAPPDATA\Programs\Shashki"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON "../../resources/icons/rendered/shashki.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-metro.bmp"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\shashki.exe"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Shashki"
!define MUI_LANGDLL_INFO "Language / Язык"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${ENTRY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME InstallerLanguage

!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Words name english russian
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_RUSSIAN} "${russian}"
!macroend
!insertmacro Words Program "The program" "Программа"
!insertmacro Words OnDesktop "A shortcut on the desktop" "Ярлык на рабочем столе"
!insertmacro Words PdnFile "Draughts games (PDN)" "Шашечные партии (PDN)"
!insertmacro Words Summary "Play, analyse and study Russian draughts" "Игра, анализ и тренировка в русских шашках"
!insertmacro Words IsRunning "Shashki is running. Close it, and try again." "Программа запущена. Закройте её и повторите."
!insertmacro Words DataStays "Shashki will be removed. Your games, settings and progress will stay." \
    "Программа будет удалена. Ваши партии, настройки и результаты останутся."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Shashki"
VIAddVersionKey /LANG=0 FileDescription "Shashki installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Shashki developers, under the MIT licence"

; Both programs hold this library, and a file that is running cannot be opened for writing.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsRunning)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; Paint.NET uses *.pdn too. Where the type is another program's, Shashki is only offered under Open with.
Function TakeTypeIfFree
    ; An earlier installer took the type in any case, and noted the user's own choice before it.
    ReadRegStr $0 HKCU "${CLASSES}\.pdn" ""
    ReadRegStr $1 HKCU "${ENTRY}" EarlierPdnType
    ${If} $0 == "${PDN_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\.pdn" ""
        ${If} $1 != ""
            WriteRegStr HKCU "${CLASSES}\.pdn" "" $1
        ${EndIf}
    ${EndIf}
    DeleteRegValue HKCU "${ENTRY}" EarlierPdnType

    ; A type may be the user's or the whole computer's. One whose program was removed has no key.
    ReadRegStr $0 HKCU "${CLASSES}\.pdn" ""
    ${If} $0 == ""
        ReadRegStr $0 HKLM "${CLASSES}\.pdn" ""
    ${EndIf}
    StrCpy $1 ""
    ${If} $0 != ""
        EnumRegKey $1 HKCR $0 0
    ${EndIf}
    ${If} $1 == ""
        WriteRegStr HKCU "${CLASSES}\.pdn" "" "${PDN_TYPE}"
    ${EndIf}
FunctionEnd

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section "$(Program)" ProgramSection
    SectionIn RO
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Shashki.lnk" "$INSTDIR\shashki.exe" "" "" "" "" "" "$(Summary)"

    WriteRegStr HKCU "${CLASSES}\${PDN_TYPE}" "" "$(PdnFile)"
    WriteRegStr HKCU "${CLASSES}\${PDN_TYPE}\DefaultIcon" "" "$INSTDIR\shashki.exe,0"
    WriteRegStr HKCU "${CLASSES}\${PDN_TYPE}\shell\open\command" "" '"$INSTDIR\shashki.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\.pdn\OpenWithProgids" "${PDN_TYPE}" ""
    Call TakeTypeIfFree
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${ENTRY}" DisplayName "Shashki"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\shashki.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Shashki developers"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" InstallerLanguage "$LANGUAGE"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize ${ProgramSection} $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section /o "$(OnDesktop)"
    CreateShortcut "$DESKTOP\Shashki.lnk" "$INSTDIR\shashki.exe" "" "" "" "" "" "$(Summary)"
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Shashki.lnk"
    Delete "$DESKTOP\Shashki.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.pdn" ""
    ${If} $0 == "${PDN_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\.pdn" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\.pdn\OpenWithProgids" "${PDN_TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.pdn\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.pdn"
    DeleteRegKey HKCU "${CLASSES}\${PDN_TYPE}"
    DeleteRegKey HKCU "${ENTRY}"
    ${NotifyShell_AssocChanged}
SectionEnd
