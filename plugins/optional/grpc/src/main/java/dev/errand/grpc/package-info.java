/** The optional plugin that sends requests of kind {@code grpc}. */
@NullMarked
package dev.errand.grpc;

import org.jspecify.annotations.NullMarked;
