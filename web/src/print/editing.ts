// What the parts of a project's page share: the project as it is now, and the way to change it.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { Edit } from "../projects/edits";
import type { Group } from "../projects/jobValues";
import type { Blobs, Project } from "../projects/project";

export interface Editing {
  id: string;
  project: Project;
  product: string;
  /** The values of its job. There are none while the job's text has a mistake. */
  values: Group;
  edit: (edits: Edit[], blobs?: Blobs) => void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  return useContext(EditingContext)!;
}
