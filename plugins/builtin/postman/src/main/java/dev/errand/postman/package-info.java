/**
 * Reads Postman collections and sends their requests as newman 6 does.
 *
 * <h2>The fields of a request</h2>
 *
 * <p>Whatever form the collection uses, {@link dev.errand.model.Request#fields()} has the shape of a workspace request
 * file. Scripts' edits and {@code pm.sendRequest} use the same shape, and may leave out any key. A <i>row</i> is
 * {@code key}, {@code value} and, where they apply, {@code enabled: false} and {@code description}. Rows with an empty
 * key are kept.
 *
 * <ul>
 *   <li>{@code method}: in capitals.
 *   <li>{@code url}: text, with the enabled query entries and with {@code :name} segments unfilled.
 *   <li>{@code pathParams}: rows.
 *   <li>{@code query}: rows for all of the query, only when an entry is disabled; a {@code value} may be null. It is
 *       there for scripts to read. What is sent is {@code url}.
 *   <li>{@code headers}: rows.
 *   <li>{@code body}: absent, or {@code type}, {@code disabled: true} if so, and by type:
 *       <ul>
 *         <li>{@code json}, {@code xml}, {@code text} (mode {@code raw}): {@code text}; {@code language} if the
 *             collection names one; for {@code text}, the language's {@code contentType}.
 *         <li>{@code formUrlencoded}: {@code form} rows.
 *         <li>{@code multipart}: {@code multipart} rows, also with {@code contentType} and {@code fileName}. With
 *             {@code file: true}, {@code value} is a path, or is empty and {@code content} may hold Base64.
 *         <li>{@code binary}: {@code file}, or Base64 in {@code content}.
 *         <li>{@code graphql}: {@code graphql} with {@code query}, {@code operationName} and {@code variables} (JSON
 *             in a string).
 *       </ul>
 *   <li>{@code auth}: absent when inherited. Else {@code type} and that type's parameters beside it, all under
 *       Postman's names: {@code {type: apikey, key: k, value: v, in: query}}, {@code {type: noauth}}.
 *   <li>{@code protocolProfileBehavior}: the item's own, as saved.
 *   <li>{@code proxy}, {@code certificate}: as saved.
 *   <li>{@code docs}: the description.
 * </ul>
 *
 * <p>The fields of the collection and of a folder are {@code auth} and {@code protocolProfileBehavior}. A request from
 * {@code pm.sendRequest} is known by its collection having no fields at all; its body is never pruned and it may not
 * name files.
 *
 * <p>At each send, {@code auth} and {@code body} are translated to a workspace's, and go through the same ports.
 *
 * <h2>Variables</h2>
 *
 * <p>A variable that is saved as a {@code string}, {@code number}, {@code boolean}, {@code array} or {@code object}
 * converts whatever a script sets it to. The dialect tells the script engine which these are.
 *
 * <p>{@code {{name}}} stands for what JavaScript's {@code String()} makes of {@link dev.errand.model.Value#typed()}
 * where there is one, so an object gives {@code [object Object]}, as in newman.
 */
@NullMarked
package dev.errand.postman;

import org.jspecify.annotations.NullMarked;
