import * as Mui from "@mui/material";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import ReactSelect from "react-select";

const LANGUAGES = ["Korean", "Spanish", "Vietnamese"].map((label) => ({ label, value: label }));

function Profile() {
  const [state, setState] = useState({
    commits: 0,
    name: "",
    team: "",
    city: null,
    contact: "",
    digest: true,
    asking: false,
  });
  const set = (change) => setState((before) => ({ ...before, ...change }));
  window.outcome = () => state;
  return (
    <Mui.Stack spacing={2} sx={{ width: 380 }}>
      <h1>Profile</h1>
      <Mui.TextField label="Full name" value={state.name} onChange={({ target }) => set({ name: target.value })} />
      <Mui.TextField select label="Team" value={state.team} onChange={({ target }) => set({ team: target.value })}>
        {["Design", "Finance", "Support"].map((team) => (
          <Mui.MenuItem key={team} value={team}>
            {team}
          </Mui.MenuItem>
        ))}
      </Mui.TextField>
      <Mui.Autocomplete
        options={["Lisbon", "Oslo", "Quito"]}
        value={state.city}
        onChange={(_, city) => set({ city })}
        renderInput={(props) => <Mui.TextField {...props} label="Office city" />}
      />
      <div>
        <div>Preferred language</div>
        <ReactSelect options={LANGUAGES} onChange={({ value }) => set({ language: value })} />
      </div>
      <Mui.FormControl>
        <Mui.FormLabel id="contact">Contact by</Mui.FormLabel>
        <Mui.RadioGroup row aria-labelledby="contact" value={state.contact} onChange={(_, contact) => set({ contact })}>
          <Mui.FormControlLabel value="post" control={<Mui.Radio />} label="Letter" />
          <Mui.FormControlLabel value="sms" control={<Mui.Radio />} label="SMS" />
        </Mui.RadioGroup>
      </Mui.FormControl>
      <Mui.FormControlLabel
        control={<Mui.Switch checked={state.digest} onChange={(_, digest) => set({ digest })} />}
        label="Weekly newsletter"
      />
      <Mui.Button onClick={() => set({ asking: true })}>Edit nickname</Mui.Button>
      <Mui.Button onClick={() => set({ commits: state.commits + 1 })}>Save</Mui.Button>
      {state.commits > 0 && <Mui.Alert>Profile saved</Mui.Alert>}
      <Mui.Dialog open={state.asking}>
        <Mui.DialogContent>
          <Mui.TextField label="Nickname" onChange={({ target }) => set({ nickname: target.value })} />
        </Mui.DialogContent>
      </Mui.Dialog>
    </Mui.Stack>
  );
}

createRoot(document.querySelector("main")).render(<Profile />);
