package dev.errand.postman;

import dev.errand.load.Folder;
import dev.errand.model.Failure;
import dev.errand.model.Level;
import dev.errand.model.Request;
import dev.errand.model.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A collection's requests in running order, and which of them each folder holds. */
final class Outline {
    /** A folder or a request, and its range in the list of requests. */
    private record Branch(String name, String id, String path, int from, int to, List<Branch> children) {
        boolean isCalled(String typed) {
            return name.equals(typed) || id.equals(typed);
        }
    }

    /** The collection or a folder. Its scripts depend on the protocol of the request. */
    private record Parent(Item item, String path, String name, String owner, Map<String, Level> levels) {
        Parent(Item item, String path, String name, String owner) {
            this(item, path, name, owner, new HashMap<>());
        }

        Level levelFor(String protocol) {
            return levels.computeIfAbsent(
                    protocol,
                    unused -> Level.builder(path, name, owner)
                            .place(item.place())
                            .fields(item.fields())
                            .preRequest(item.eventsFor(protocol).preRequest())
                            .postResponse(item.eventsFor(protocol).postResponse())
                            .build());
        }
    }

    private final List<Request> requests = new ArrayList<>();
    private final Map<String, Integer> folderPaths = new HashMap<>();
    private final List<Branch> branches;

    Outline(Item collection, String name) {
        branches = add(collection, "", List.of(new Parent(collection, "", name, "collection")));
    }

    List<Request> requests() {
        return requests;
    }

    private List<Branch> add(Item folder, String prefix, List<Parent> parents) {
        List<Branch> added = new ArrayList<>();
        for (Item item : folder.children() == null ? List.<Item>of() : folder.children()) {
            int from = requests.size();
            String name = item.name().isEmpty() ? standInName(item) : item.name();
            String path = prefix + name;
            List<Branch> children = List.of();
            if (item.children() == null) {
                requests.add(request(item, path, name, parents));
            } else {
                int count = folderPaths.merge(path, 1, Integer::sum);
                List<Parent> inner = new ArrayList<>(parents);
                inner.add(new Parent(item, count == 1 ? path : path + " #" + count, name, "folder '" + name + "'"));
                children = add(item, path + "/", List.copyOf(inner));
            }
            added.add(new Branch(name, item.id(), path, from, requests.size(), children));
        }
        return added;
    }

    private static String standInName(Item item) {
        String url = item.fields().get("url").text();
        return item.children() != null ? "Unnamed folder" : url.isBlank() ? "Unnamed request" : url;
    }

    private Request request(Item item, String path, String name, List<Parent> parents) {
        // Scripts loop with setNextRequest(pm.info.requestId), so two requests of one name need two ids.
        String id = item.id().isEmpty() ? Ids.of((long) path.hashCode() << 32, requests.size()) : item.id();
        boolean isSent = item.protocol().equals(Item.HTTP) || item.protocol().equals(Item.GRAPHQL);
        return Request.builder(path, name)
                .id(id)
                .format(PostmanAdapter.ID)
                .place(item.place())
                .fields(item.fields())
                .parents(parents.stream()
                        .map(parent -> parent.levelFor(item.protocol()))
                        .toList())
                .preRequest(item.eventsFor(item.protocol()).preRequest())
                .postResponse(item.eventsFor(item.protocol()).postResponse())
                .problem(item.problem())
                .kind(isSent ? Item.HTTP : item.protocol())
                .skipReason(isSent ? null : "only the HTTP and GraphQL requests of a Postman collection are sent")
                .build();
    }

    /**
     * The folder or request of that name or id, else of that path.
     *
     * @param siblingsFirst whether a match among siblings beats an earlier one inside them, as it does in newman when
     *     there is just one {@code --folder}
     */
    Folder folder(String typed, boolean siblingsFirst) {
        List<Branch> all = new ArrayList<>();
        flatten(branches, siblingsFirst, all);
        Branch found = find(all, typed);
        if (found == null) {
            String hint = Spelling.hint(typed, all.stream().map(Branch::name).toList());
            throw new Failure("Folder '" + typed + "' not found" + (hint.isEmpty() ? "" : " (" + hint + ")"));
        }
        Set<Request> members = Collections.newSetFromMap(new IdentityHashMap<>());
        members.addAll(requests.subList(found.from(), found.to()));
        return new Folder(found.name(), members::contains);
    }

    private static @Nullable Branch find(List<Branch> all, String typed) {
        return all.stream()
                .filter(branch -> !typed.isEmpty() && branch.isCalled(typed))
                .findFirst()
                .or(() -> all.stream()
                        .filter(branch -> branch.path().equals(typed))
                        .findFirst())
                .orElse(null);
    }

    private static void flatten(List<Branch> siblings, boolean siblingsFirst, List<Branch> all) {
        if (siblingsFirst) {
            all.addAll(siblings);
        }
        for (Branch branch : siblings) {
            if (!siblingsFirst) {
                all.add(branch);
            }
            flatten(branch.children(), siblingsFirst, all);
        }
    }
}
