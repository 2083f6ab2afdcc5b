include(Embed)

shashki_library(eval HOT USES platform rules)
foreach(variant russian brazilian giveaway)
    shashki_embed(shashki_eval ${variant}NetworkBytes ${PROJECT_SOURCE_DIR}/resources/networks/${variant}.bin)
endforeach()
