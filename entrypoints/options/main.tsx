import "@/core/no-eval";
import { Options } from "@/components/options/Options";
import { mount } from "../sidepanel/mount";

void mount(<Options />);
