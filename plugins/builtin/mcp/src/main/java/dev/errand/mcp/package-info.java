/** Calls the tools, resources and prompts of Model Context Protocol servers. */
@NullMarked
package dev.errand.mcp;

import org.jspecify.annotations.NullMarked;
