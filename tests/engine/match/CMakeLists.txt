shashki_tests(match USES match pdn platform tables)
