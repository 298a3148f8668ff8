/** The optional plugin that serves {@code settings.httpVersion: http3}. */
@NullMarked
package dev.errand.http3;

import org.jspecify.annotations.NullMarked;
