// Lists what is missing or wrong in the catalogues of the languages given, or else of all.

import { catalogueOf, catalogueTags, faultsOf, wantedWords } from "./words";

const wanted = wantedWords();
const given = process.argv.slice(2);
for (const tag of given.length > 0 ? given : catalogueTags()) {
  for (const fault of faultsOf(tag, catalogueOf(tag), wanted)) console.log(`${tag}: ${fault}`);
}
