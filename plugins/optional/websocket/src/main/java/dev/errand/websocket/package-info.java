/** The optional plugin that sends requests of kind {@code websocket}. */
@NullMarked
package dev.errand.websocket;

import org.jspecify.annotations.NullMarked;
