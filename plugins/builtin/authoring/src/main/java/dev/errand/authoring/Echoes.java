package dev.errand.authoring;

import dev.errand.model.CredentialNames;
import dev.errand.support.Percent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Finds known credentials, and JWTs, where no name gives them away: in a path, a script or a description. */
final class Echoes {
    /** A shorter credential, or one of letters alone that is under twice as long, may well be an ordinary word. */
    private static final int SHORTEST = 8;

    private static final Pattern DOTTED =
            Pattern.compile("(?:(?<![\\w-])|(?<=%20))eyJ[\\w-]*+(?:\\.[\\w-]*+){2}(?:\\.[\\w-]++){0,2}");
    private static final Pattern STRING_LITERAL =
            Pattern.compile("//[^\\n]*+|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|`[^`]*+`");

    private record Form(String text, String reference) {}

    private final Map<String, String> names = new HashMap<>();
    private final Map<String, List<Form>> formsByStart = new HashMap<>();
    private final Draft draft;

    Echoes(Draft draft) {
        this.draft = draft;
    }

    /** The secret that stands for a value; a new one is called after {@code wanted}. */
    String nameOf(String value, String wanted) {
        String name = names.get(value);
        if (name == null) {
            name = draft.variables.secret(wanted, value);
            add(value, name);
        }
        return name;
    }

    void add(String value, String name) {
        boolean isWord = value.length() < 2 * SHORTEST && value.chars().allMatch(Character::isLetter);
        if (names.putIfAbsent(value, name) == null && value.length() >= SHORTEST && !isWord) {
            addForm(value, name);
            if (!Percent.strict(value).equals(value)) {
                addForm(Percent.strict(value), name + "|url");
            }
        }
    }

    private void addForm(String text, String name) {
        List<Form> forms = formsByStart.computeIfAbsent(text.substring(0, SHORTEST), key -> new ArrayList<>());
        forms.add(new Form(text, VariableNames.reference(name)));
    }

    void replaceIn(Item item) {
        item.name = replaced(item.name);
        if (item.fields.get("scripts") instanceof ObjectNode scripts) {
            for (String key : List.copyOf(scripts.propertyNames())) {
                scripts.put(key, script(item, scripts.path(key).asString()));
            }
        }
        replaceIn(item.fields);
    }

    void replaceIn(JsonNode node) {
        for (String key : List.copyOf(node.propertyNames())) {
            if (node.path(key).isString() && !key.equals("type") && !key.equals("operation")) {
                ((ObjectNode) node).put(key, replaced(node.path(key).asString()));
            }
        }
        node.forEach(this::replaceIn);
    }

    private String script(Item item, String source) {
        return STRING_LITERAL.matcher(source).replaceAll(literal -> {
            String replaced = replaced(literal.group());
            if (replaced.equals(literal.group()) || replaced.startsWith("//")) {
                return "$0";
            }
            draft.note(item, "A credential in a script is now read from its secret variable");
            return Matcher.quoteReplacement("pm.variables.replaceIn(" + replaced + ")");
        });
    }

    private String replaced(String original) {
        String text = DOTTED.matcher(original)
                .replaceAll(word -> CredentialNames.isJwt(word.group())
                        ? Matcher.quoteReplacement(VariableNames.reference(nameOf(word.group(), "jwt")))
                        : "$0");
        return withoutKnown(text);
    }

    /** Unlike replacing, this declares no secret. */
    boolean occurIn(String text) {
        return DOTTED.matcher(text).results().anyMatch(word -> CredentialNames.isJwt(word.group()))
                || !withoutKnown(text).equals(text);
    }

    private String withoutKnown(String text) {
        StringBuilder out = new StringBuilder();
        int at = 0;
        while (at + SHORTEST <= text.length() && !formsByStart.isEmpty()) {
            Form longest = null;
            for (Form form : formsByStart.getOrDefault(text.substring(at, at + SHORTEST), List.of())) {
                if (text.startsWith(form.text(), at)
                        && (longest == null
                                || form.text().length() > longest.text().length())) {
                    longest = form;
                }
            }
            if (longest == null) {
                out.append(text.charAt(at++));
            } else {
                out.append(longest.reference());
                at += longest.text().length();
            }
        }
        return out.append(text, at, text.length()).toString();
    }
}
