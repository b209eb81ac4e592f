// The method of Board that prints the forest.

#include "dogforest/Board.hpp"

using namespace wilds;
using namespace wilds::dogforest;

void Board::printBoard() {
    if (!isTextWanted()) {
        return; // a bot is playing, or the full screen draws the forest
    }
    std::string border;
    for (int i = 0; i <= forestSize; ++i) {
        border += " _";
    }
    const Sight seen = sight();
    std::string text = border + '\n';
    for (int row = 0; row < forestSize; ++row) {
        if (row == m_forest.start.row) {
            text += "->";
        } else {
            text += "| ";
        }
        for (int col = 0; col < forestSize; ++col) {
            text += seen.symbolAt({row, col});
            text += ' ';
        }
        if (row == m_forest.exit.row) {
            text += "->\n";
        } else {
            text += "|\n";
        }
    }
    text += border + '\n';
    // We print this under the board. Above the board, it would scroll off a screen of 24 rows.
    if (m_news.kind != News::Kind::none) {
        text += m_news.sentence(m_dog.name) + '\n';
    }
    m_dog.printDog();
    showText(text);
}
