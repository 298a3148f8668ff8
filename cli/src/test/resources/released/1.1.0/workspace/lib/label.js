exports.label = (name) => `label-${name}`;
