/** The optional plugin that sends requests of kinds {@code tcp} and {@code udp}. */
@NullMarked
package dev.errand.sockets;

import org.jspecify.annotations.NullMarked;
