// The pages outside a table.

import { follow, on } from "./forms.js";
import { complain, request } from "./requests.js";

on("change", "input[data-upload]", async (input) => {
  const [file] = input.files;
  const url = `${input.dataset.upload}?name=${encodeURIComponent(file.name)}`;
  await request(url, { method: "POST", body: file }).then(follow, complain);
  input.value = "";
});
