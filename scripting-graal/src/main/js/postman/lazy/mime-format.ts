import library from "mime-format";

export default library;
