/** JSONPath, as RFC 9535 defines it. */
@NullMarked
package dev.errand.jsonpath;

import org.jspecify.annotations.NullMarked;
