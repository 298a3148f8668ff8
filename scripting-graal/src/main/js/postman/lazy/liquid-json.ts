import library from "liquid-json";

export default library;
