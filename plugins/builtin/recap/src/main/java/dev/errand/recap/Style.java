package dev.errand.recap;

/** How a piece of text looks on a terminal. */
enum Style {
    PLAIN(""),
    STRONG("1"),
    DIM("2"),
    BAD("31"),
    ALARM("1;31"),
    GOOD("32"),
    NOTICE("33"),
    PLACE("36");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    String paint(String text) {
        return code.isEmpty() ? text : "\u001b[" + code + "m" + text + "\u001b[0m";
    }
}
