include(Embed)

shashki_library(eval HOT USES rules)
shashki_embed(shashki_eval builtInNetworkBytes ${PROJECT_SOURCE_DIR}/resources/network.bin)
