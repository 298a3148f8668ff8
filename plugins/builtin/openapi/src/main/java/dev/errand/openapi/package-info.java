/** Checks responses against the OpenAPI document that their folder links. */
@NullMarked
package dev.errand.openapi;

import org.jspecify.annotations.NullMarked;
