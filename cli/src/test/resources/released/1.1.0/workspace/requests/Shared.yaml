seq: 2
url: "{{base}}/shared/{{label}}/{{doubled}}/{{statuses.0}}/{{statuses.length}}"
scripts:
  preRequest: |
    pm.variables.set("label", require("./lib/label.js").label("a"));
    pm.variables.set("doubled", pm.require("@shop/double")(21));
    await pm.execution.runRequest("Echo", { variables: { word: "called" } });
