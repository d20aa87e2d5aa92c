pitstone_layer(club ON event)
