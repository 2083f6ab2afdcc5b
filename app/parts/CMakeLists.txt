shashki_add_folders()
