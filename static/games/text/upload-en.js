export const words = {
  title: "Uploading a Record",
  sending: "Sending the file…",
  checking:
    "The file has arrived. Every move and die is being checked, which for a very long game takes a minute or two.",
};
