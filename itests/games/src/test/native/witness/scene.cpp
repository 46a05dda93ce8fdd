#include "witness.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <array>
#include <vector>

namespace {

const GLuint TEXEL = 0x80402010;

constexpr std::array<GLenum, 18> ODDLY_ENABLED{GL_CULL_FACE,           GL_DEPTH_TEST,
                                               GL_STENCIL_TEST,        GL_COLOR_LOGIC_OP,
                                               GL_FRAMEBUFFER_SRGB,    GL_RASTERIZER_DISCARD,
                                               GL_PRIMITIVE_RESTART,   GL_CLIP_DISTANCE0,
                                               GL_CLIP_DISTANCE5,      GL_SAMPLE_ALPHA_TO_COVERAGE,
                                               GL_SAMPLE_MASK,         GL_POLYGON_SMOOTH,
                                               GL_SAMPLE_COVERAGE,     GL_DEPTH_CLAMP,
                                               GL_POLYGON_OFFSET_FILL, GL_DITHER,
                                               GL_SCISSOR_TEST,        GL_TEXTURE_CUBE_MAP_SEAMLESS};

constexpr std::array<GLenum, 28> VALUES{GL_CURRENT_PROGRAM,
                                        GL_VERTEX_ARRAY_BINDING,
                                        GL_ARRAY_BUFFER_BINDING,
                                        GL_ELEMENT_ARRAY_BUFFER_BINDING,
                                        GL_ACTIVE_TEXTURE,
                                        GL_DRAW_FRAMEBUFFER_BINDING,
                                        GL_READ_FRAMEBUFFER_BINDING,
                                        GL_READ_BUFFER,
                                        GL_VIEWPORT,
                                        GL_SCISSOR_BOX,
                                        GL_COLOR_WRITEMASK,
                                        GL_BLEND,
                                        GL_BLEND_SRC_RGB,
                                        GL_BLEND_DST_RGB,
                                        GL_BLEND_SRC_ALPHA,
                                        GL_BLEND_DST_ALPHA,
                                        GL_BLEND_EQUATION_RGB,
                                        GL_POLYGON_MODE,
                                        GL_CLIP_ORIGIN,
                                        GL_PIXEL_UNPACK_BUFFER_BINDING,
                                        GL_PIXEL_PACK_BUFFER_BINDING,
                                        GL_UNPACK_ROW_LENGTH,
                                        GL_UNPACK_SKIP_ROWS,
                                        GL_UNPACK_ALIGNMENT,
                                        GL_PACK_ROW_LENGTH,
                                        GL_PACK_ALIGNMENT,
                                        GL_TEXTURE_BINDING_2D,
                                        GL_SAMPLER_BINDING};

using State = std::map<std::string, std::array<GLint, 4>>;

State read_state(bool core) {
    State state;
    std::vector<GLenum> names(VALUES.begin(), VALUES.end());
    names.insert(names.end(), ODDLY_ENABLED.begin(), ODDLY_ENABLED.end());
    if (!core) {
        names.push_back(GL_ALPHA_TEST);
    }
    for (GLenum name : names) {
        glGetIntegerv(name, state[std::to_string(name)].data());
    }
    glGetIntegeri_v(GL_TEXTURE_BINDING_2D, 0, state["texture 0"].data());
    glGetIntegeri_v(GL_SAMPLER_BINDING, 0, state["sampler 0"].data());
    glGetIntegeri_v(GL_BLEND, 1, state["blend 1"].data());
    glGetIntegeri_v(GL_COLOR_WRITEMASK, 1, state["mask 1"].data());
    state["error"][0] = static_cast<GLint>(glGetError());
    return state;
}

void fill(int x, int y, int side, float red, float green, float blue) {
    glScissor(x, y, side, side);
    glClearColor(red, green, blue, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

} // namespace

Scene::Scene(bool core) : core(core), program(glCreateProgram()) {
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &TEXEL);
    glGenFramebuffers(1, &framebuffer);
    glGenBuffers(1, &buffer);
    glGenSamplers(1, &sampler);
    glGenVertexArrays(1, &vertex_array);
    const char *source = "#version 150\nvoid main() { gl_Position = vec4(0.0); }";
    const GLuint shader = glCreateShader(GL_VERTEX_SHADER);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glLinkProgram(program);
}

void Scene::set_odd_state() const {
    for (GLenum capability : ODDLY_ENABLED) {
        glEnable(capability);
    }
    glUseProgram(program);
    glBindVertexArray(vertex_array);
    for (GLenum target : {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_PACK_BUFFER}) {
        glBindBuffer(target, buffer);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindSampler(0, sampler);
    glActiveTexture(GL_TEXTURE3);
    glViewport(3, 4, 5, 6);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    glEnablei(GL_BLEND, 1);
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
    glBlendEquation(GL_FUNC_SUBTRACT);
    glCullFace(GL_FRONT_AND_BACK);
    glDepthFunc(GL_NEVER);
    glLogicOp(GL_INVERT);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
    for (GLenum name :
         {GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_ALIGNMENT}) {
        glPixelStorei(name, 8);
    }
    if (!core) {
        glEnable(GL_ALPHA_TEST);
        glAlphaFunc(GL_NEVER, 0);
    }
}

std::string Scene::draw(Platform &platform, bool odd) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDisable(GL_RASTERIZER_DISCARD);
    glDisable(GL_FRAMEBUFFER_SRGB);
    glEnable(GL_SCISSOR_TEST);
    fill(0, 0, 8192, 0.2F, 0.4F, 0.6F);
    fill(20, 20, 300, 0.8F, 0.4F, 0.2F);
    glDisable(GL_SCISSOR_TEST);
    GLuint texel = 0;
    glGetTextureImage(texture, 0, GL_RGBA, GL_UNSIGNED_BYTE, sizeof texel, &texel);
    if (odd) {
        set_odd_state();
    }

    const State before = read_state(core);
    platform.swap();
    for (const auto &[name, value] : read_state(core)) {
        if (value != before.at(name)) {
            return "state " + name;
        }
    }
    return texel == TEXEL ? "" : "texture";
}
