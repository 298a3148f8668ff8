/** The auth schemes, one for each value of {@code auth.type}. */
@NullMarked
package dev.errand.auth;

import org.jspecify.annotations.NullMarked;
