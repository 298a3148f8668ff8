package dev.errand.mqtt;

import dev.errand.model.Failure;

/** Topic names and filters, by section 4.7 of MQTT 3.1.1 and 5. */
final class Topics {
    private Topics() {}

    /** A name that may be published to. */
    static String name(String topic) {
        if (topic.isBlank()) {
            throw new Failure("The message has no topic: set mqtt.topic, or the message's own");
        }
        if (topic.contains("+") || topic.contains("#")) {
            throw new Failure("Can't publish to '" + topic + "': + and # are for subscriptions");
        }
        return BrokerTransport.fitting("topic", topic);
    }

    /** A filter that may be subscribed to. */
    static String filter(String filter) {
        String[] levels = filter.split("/", -1);
        for (int i = 0; i < levels.length; i++) {
            boolean wildcard = levels[i].equals("+") || (levels[i].equals("#") && i == levels.length - 1);
            if (!wildcard && (levels[i].contains("+") || levels[i].contains("#"))) {
                throw new Failure(
                        "'" + filter + "' is not a topic filter: + stands for one whole level, and # for the last");
            }
        }
        return BrokerTransport.fitting("topic filter", filter);
    }

    static boolean matches(String filter, String topic) {
        String[] wanted = filter(filter).split("/", -1);
        String[] levels = topic.split("/", -1);
        if (topic.startsWith("$") && !filter.startsWith("$")) {
            return false;
        }
        for (int i = 0; i < wanted.length; i++) {
            if (wanted[i].equals("#")) {
                return true;
            }
            if (i == levels.length || !(wanted[i].equals("+") || wanted[i].equals(levels[i]))) {
                return false;
            }
        }
        return wanted.length == levels.length;
    }
}
