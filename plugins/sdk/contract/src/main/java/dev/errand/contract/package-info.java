/** Reads OpenAPI and Swagger documents, and holds responses to them. */
@NullMarked
package dev.errand.contract;

import org.jspecify.annotations.NullMarked;
