/** Steps that send saved messages and wait for replies, whatever carries them. */
@NullMarked
package dev.errand.conversation;

import org.jspecify.annotations.NullMarked;
