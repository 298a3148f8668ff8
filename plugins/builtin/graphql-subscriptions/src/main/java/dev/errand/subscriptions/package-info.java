/** GraphQL subscriptions over WebSocket and Server-Sent Events. */
@NullMarked
package dev.errand.subscriptions;

import org.jspecify.annotations.NullMarked;
