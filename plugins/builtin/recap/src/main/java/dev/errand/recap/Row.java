package dev.errand.recap;

/**
 * One line of a body as it is laid out.
 *
 * @param text with its indentation
 * @param depth how many JSON values are around it; 0 in other text
 */
record Row(String text, int depth) {}
