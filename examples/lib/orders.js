// Code that any script of the workspace can require.
exports.expectedTotal = () => Number(pm.iterationData.get("total"));
