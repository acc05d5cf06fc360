// Comforts for a board that works without them.
import "./animation.js";
import "./composing.js";
import "./placing.js";
import "./zoom.js";
