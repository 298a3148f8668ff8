package dev.errand.scripting;

import static java.util.Objects.requireNonNullElse;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.objects.Null;
import org.jspecify.annotations.Nullable;

/**
 * A function that walks a script's own objects, which is slow in the interpreter and slower through the engine's API.
 * It and its subclasses are the only users of GraalJS's inner classes. Each may answer null, and leave the work to others.
 */
abstract class Builtin extends JavaScriptRootNode {
    /** For a script's thread. It fails to link on a module path without the bundle's {@code --add-exports}. */
    static Object named(String name) {
        Builtin body = switch (name) {
            case "readJson" -> new JsonReader();
            case "sameData" -> new DataEquality();
            default -> throw new IllegalArgumentException("There is no built-in function '" + name + "'");
        };
        JSRealm realm = JSRealm.get(null);
        return JSFunction.create(
                realm,
                JSFunctionData.createCallOnly(realm.getContext(), body.getCallTarget(), 0, Strings.EMPTY_STRING));
    }

    abstract @Nullable Object answer(Object[] arguments, JSRealm realm);

    @Override
    public final Object execute(VirtualFrame frame) {
        Object[] arguments = JSArguments.extractUserArguments(frame.getArguments());
        return requireNonNullElse(answer(arguments, JSRealm.get(null)), Null.instance);
    }
}
