pitstone_layer(table ON protocol)
