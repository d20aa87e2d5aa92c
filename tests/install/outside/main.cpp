// A program outside the project that uses the installed engine.
#include <pitstone/game.hpp>

#include <iostream>

int main() {
  const auto play = pitstone::find_game("kalah")->start();
  play->sow("C");
  for (const pitstone::LegalMove& legal : play->legal_moves()) std::cout << legal.move;
  std::cout << '\n';
}
