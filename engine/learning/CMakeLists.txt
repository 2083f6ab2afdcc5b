shashki_library(learning HOT USES eval game platform rules search)
# Lets the optimiser take square roots of whole vectors, and clip them.
target_compile_options(shashki_learning PRIVATE -fno-math-errno -fno-trapping-math)
# Vectors are passed only between inlined functions, so their calling convention does not matter.
target_compile_options(shashki_learning PRIVATE -Wno-psabi)
