pitstone_layer(pictures ON protocol LINKS library::spng)
