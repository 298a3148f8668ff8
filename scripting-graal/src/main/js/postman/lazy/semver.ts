import library from "semver";

export default library;
