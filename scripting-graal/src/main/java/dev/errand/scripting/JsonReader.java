package dev.errand.scripting;

import com.oracle.truffle.api.object.DynamicObject.PutNode;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.Null;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;

/**
 * Reads JSON into one context's own objects. The engine's reader is written for an optimising compiler, and takes four
 * times as long without one.
 */
final class JsonReader extends Builtin {
    // These two bound the memory that remembered keys take.
    static final int MAX_KEYS = 2000;
    static final int LONGEST_KEY = 200;

    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNameLength(LONGEST_KEY).build())
            .recyclerPool(JsonRecyclerPools.threadLocalPool())
            .build();

    /** The node remembers how objects grow by this key. */
    private record Key(TruffleString name, PutNode put) {}

    private final Map<String, Key> keys = new HashMap<>();

    /** Null leaves the text to the engine: it is invalid or past a limit. */
    @Override
    @Nullable
    Object answer(Object[] arguments, JSRealm realm) {
        String text = arguments[0].toString();
        try (JsonParser in = JSON.createParser(ObjectReadContext.empty(), text)) {
            JsonToken first = in.nextToken();
            Object value = first == null ? null : value(in, first, realm);
            return in.nextToken() == null ? value : null;
        } catch (JacksonException e) {
            return null;
        }
    }

    private Object value(JsonParser in, JsonToken token, JSRealm realm) {
        return switch (token) {
            case START_OBJECT -> object(in, realm);
            case START_ARRAY -> array(in, realm);
            case VALUE_STRING -> Strings.fromJavaString(in.getString());
            case VALUE_NUMBER_INT -> integer(in);
            case VALUE_NUMBER_FLOAT -> in.getDoubleValue();
            case VALUE_NULL -> Null.instance;
            default -> token == JsonToken.VALUE_TRUE;
        };
    }

    private Object object(JsonParser in, JSRealm realm) {
        JSObject object = JSOrdinary.create(realm.getContext(), realm);
        for (String name = in.nextName(); name != null; name = in.nextName()) {
            Key key = key(name);
            key.put().execute(object, key.name(), value(in, in.nextToken(), realm));
        }
        return object;
    }

    private Key key(String name) {
        Key key = keys.get(name);
        if (key == null) {
            if (keys.size() == MAX_KEYS) {
                keys.clear();
            }
            key = new Key(Strings.fromJavaString(name), PutNode.create());
            keys.put(name, key);
        }
        return key;
    }

    private Object array(JsonParser in, JSRealm realm) {
        List<Object> items = new ArrayList<>();
        for (JsonToken token = in.nextToken(); token != JsonToken.END_ARRAY; token = in.nextToken()) {
            items.add(value(in, token, realm));
        }
        return JSArray.createConstantObjectArray(realm.getContext(), realm, items.toArray());
    }

    private static Object integer(JsonParser in) {
        if (in.getNumberType() != JsonParser.NumberType.INT) {
            return in.getDoubleValue();
        }
        int value = in.getIntValue();
        return value == 0 && in.getStringLength() > 1 ? (Object) (-0.0) : (Object) value;
    }
}
