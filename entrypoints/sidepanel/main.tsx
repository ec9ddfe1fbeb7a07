import { Panel } from "@/components/panel/Panel";
import { mount } from "./mount";

void mount(<Panel />);
