/** Connections for transports that speak no HTTP. */
@NullMarked
package dev.errand.network;

import org.jspecify.annotations.NullMarked;
