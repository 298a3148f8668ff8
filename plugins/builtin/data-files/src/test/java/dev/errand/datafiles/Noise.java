package dev.errand.datafiles;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Short texts, rich in what means something to the parsers. */
final class Noise {
    private static final List<String> PIECES = List.of(
            "a", "b", "n", "1", "é", "😀", " ", "\t", "\n", "\r", "\r\n", ",", ";", "\"", "'", "`", "\\", "#", "=", "$",
            "export ");

    private Noise() {}

    static String of(Random random, int maxPieces) {
        return random.ints(random.nextInt(maxPieces + 1), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
    }
}
