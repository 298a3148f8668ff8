package dev.errand.scripting;

import com.oracle.truffle.api.TruffleSafepoint;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import com.oracle.truffle.js.runtime.objects.Undefined;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** chai's deep equality, for primitives, arrays and plain objects. Null leaves any other pair to chai. */
final class DataEquality extends Builtin {
    /** Only chai notices a cycle. */
    private static final int MAX_DEPTH = 50;

    @Override
    @Nullable
    Object answer(Object[] arguments, JSRealm realm) {
        return same(arguments[0], arguments[1], realm, 0);
    }

    @SuppressWarnings("ReferenceEquality")
    private @Nullable Boolean same(Object first, Object second, JSRealm realm, int depth) {
        // Here the time limit can stop it.
        TruffleSafepoint.poll(this);
        if (first == second || !(first instanceof JSObject a) || !(second instanceof JSObject b)) {
            return JSRuntime.isSameValue(first, second);
        }
        if (depth > MAX_DEPTH || !isData(a, realm) || !isData(b, realm)) {
            return null;
        }
        if (JSArray.isJSArray(a) != JSArray.isJSArray(b)) {
            return false;
        }
        return JSArray.isJSArray(a) ? sameItems(a, b, realm, depth + 1) : sameMembers(a, b, realm, depth + 1);
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isData(JSObject object, JSRealm realm) {
        boolean isPlain = object instanceof JSOrdinaryObject
                && object.getPrototypeOf() == realm.getObjectPrototype()
                && object.getOwnPropertyKeys(false, true).isEmpty();
        return (isPlain || JSArray.isJSArray(object))
                && JSObject.get(object, Symbol.SYMBOL_TO_STRING_TAG) == Undefined.instance;
    }

    private @Nullable Boolean sameItems(JSObject a, JSObject b, JSRealm realm, int depth) {
        long count = JSArray.arrayGetLength(a);
        Boolean same = count == JSArray.arrayGetLength(b);
        for (long i = 0; same != null && same && i < count; i++) {
            same = same(JSObject.get(a, i), JSObject.get(b, i), realm, depth);
        }
        return same;
    }

    private @Nullable Boolean sameMembers(JSObject a, JSObject b, JSRealm realm, int depth) {
        List<TruffleString> keys = JSObject.enumerableOwnNames(a);
        List<TruffleString> others = JSObject.enumerableOwnNames(b);
        Boolean same = keys.size() == others.size();
        for (int i = 0; same != null && same && i < keys.size(); i++) {
            TruffleString key = keys.get(i);
            if (!key.equals(others.get(i)) && !isEnumerable(b, key)) {
                return false;
            }
            same = same(JSObject.get(a, key), JSObject.get(b, key), realm, depth);
        }
        return same;
    }

    private static boolean isEnumerable(JSObject object, TruffleString key) {
        PropertyDescriptor property = JSObject.getOwnProperty(object, key);
        return property != null && property.getEnumerable();
    }
}
