pitstone_layer(system)
