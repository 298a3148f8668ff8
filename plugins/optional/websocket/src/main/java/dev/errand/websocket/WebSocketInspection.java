package dev.errand.websocket;

import dev.errand.conversation.Inspection;
import dev.errand.conversation.MessagePattern;
import dev.errand.load.Suite;
import dev.errand.model.Fields;

/** Finds message scripts whose pattern is unusable. */
final class WebSocketInspection extends Inspection {
    WebSocketInspection() {
        super("websocket");
    }

    @Override
    protected void inspect(Fields request, Suite suite, Findings findings) {
        for (Fields row : request.get("websocket").list("onMessage")) {
            if (MessageScripts.isActive(row)) {
                new MessagePattern(row, "any").inspect(findings);
            }
        }
    }
}
