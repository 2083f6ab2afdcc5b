# Apart from the other tests of the tables, as whole sets take too long under ThreadSanitizer.
shashki_tests(table_values USES rules tables)
