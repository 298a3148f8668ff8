/** Turns a folder of YAML files into requests, folders and variables. */
@NullMarked
package dev.errand.workspace;

import org.jspecify.annotations.NullMarked;
