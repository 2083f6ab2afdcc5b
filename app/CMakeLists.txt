find_package(Qt6 REQUIRED COMPONENTS Widgets)

shashki_add_folders()
