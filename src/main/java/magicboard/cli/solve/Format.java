package magicboard.cli.solve;

import java.io.IOException;
import magicboard.puzzle.Board;
import magicboard.puzzle.Lines;

/** How puzzles and their answers are written. */
enum Format {
    /** A start and a goal; a line of moves. */
    HDU {
        @Override
        void answerNext(Words words, Method method, Answers answers) throws IOException, BadInput {
            long line = words.line();
            int start = words.nextBoard();
            if (!words.hasNext()) {
                throw new BadInput(line, "The last start has no goal.");
            }
            answers.addMoves(method.solve(start, words.nextBoard()));
        }
    },
    /** A goal as eight numbers; a line with the length, and a line of moves. */
    USACO {
        @Override
        void answerNext(Words words, Method method, Answers answers) throws IOException, BadInput {
            long line = words.line();
            StringBuilder digits = new StringBuilder();
            while (digits.length() < Board.TILES) {
                if (!words.hasNext()) {
                    throw new BadInput(line, "A goal is eight numbers, but this one has " + digits.length() + ".");
                }
                digits.append(words.nextTile());
            }
            long solution = method.solve(
                    Board.IN_ORDER.tiles(), Words.board(digits.toString(), line).tiles());
            answers.addNumber(Lines.length(solution));
            answers.addMoves(solution);
        }
    };

    abstract void answerNext(Words words, Method method, Answers answers) throws IOException, BadInput;

    void answerAll(Words words, Method method, Answers answers) throws IOException, BadInput {
        while (words.hasNext()) {
            answerNext(words, method, answers);
        }
    }
}
