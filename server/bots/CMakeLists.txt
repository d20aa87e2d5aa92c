pitstone_layer(bots
  ON protocol
  LINKS Threads::Threads)
